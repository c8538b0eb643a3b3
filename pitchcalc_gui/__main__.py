from pitchcalc_gui.app import main  # not relative, as PyInstaller runs this as a script

raise SystemExit(main())
