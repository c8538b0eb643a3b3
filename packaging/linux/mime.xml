<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pitchcalc">
    <comment>PitchCalc lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="pitchcalc"/>
    <glob pattern="*.pitchcalc"/>
  </mime-type>
</mime-info>
