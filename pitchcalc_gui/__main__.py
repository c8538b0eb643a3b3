from pitchcalc_gui.app import main

raise SystemExit(main())
