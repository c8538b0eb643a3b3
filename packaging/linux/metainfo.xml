<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <!-- AppStream requires this. It covers only this file, not PitchCalc. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>PitchCalc</name>
  <summary>Measure, hear and check musical intervals</summary>
  <description>
    <p>
      PitchCalc says how far apart two pitches are, and whether that is in tune. It turns
      frequencies, ratios and bends into cents, and shows the result on a needle gauge.
    </p>
    <p>It plays the interval, measures an instrument or a recording, and never uses the network.</p>
  </description>
  <launchable type="desktop-id">pitchcalc.desktop</launchable>
  <provides>
    <binary>pitchcalc</binary>
    <mediatype>application/x-pitchcalc</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
