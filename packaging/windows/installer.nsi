; for_windows.py gives the values in ${...} that are not defined here.
!ifdef NSIS_WIN32_MAKENSIS
  Unicode true ; NSIS for Windows has only 32-bit stubs, which install a 64-bit app just as well
!else
  Target amd64-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 64
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include LogicLib.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PitchCalc"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\pitchcalc.exe"

Name PitchCalc
OutFile "${OUTPUT}"
BrandingText "PitchCalc ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\PitchCalc"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName PitchCalc
VIAddVersionKey FileDescription "PitchCalc installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The PitchCalc project"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing.
!macro WaitUntilClosed PATH
  ${DoWhile} ${FileExists} "${PATH}"
    ClearErrors
    FileOpen $1 "${PATH}" a
    ${IfNot} ${Errors}
      FileClose $1
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "PitchCalc is running. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
      Abort "PitchCalc is running."
    ${EndIf}
  ${Loop}
!macroend

Section
  ; An upgrade first runs the old uninstaller, which alone knows the old files.
  ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    !insertmacro WaitUntilClosed "$0\pitchcalc.exe"
    ExecWait '"$0\uninstall.exe" /S _?=$0'
    Delete "$0\uninstall.exe"
    RMDir "$0"
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\PitchCalc.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${ENTRY}" DisplayName PitchCalc
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1

  WriteRegStr HKCU "${CLASSES}\.pitchcalc" "" PitchCalc.Lesson
  WriteRegStr HKCU "${CLASSES}\PitchCalc.Lesson" "" "PitchCalc lesson"
  WriteRegStr HKCU "${CLASSES}\PitchCalc.Lesson\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\PitchCalc.Lesson\shell\open\command" "" '"${PROGRAM}" "%1"'
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; file types changed
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !include "${REMOVAL}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\PitchCalc.lnk"
  DeleteRegKey HKCU "${ENTRY}"
  DeleteRegKey HKCU "${CLASSES}\PitchCalc.Lesson"
  ReadRegStr $0 HKCU "${CLASSES}\.pitchcalc" ""
  ${If} $0 == PitchCalc.Lesson
    DeleteRegKey HKCU "${CLASSES}\.pitchcalc"
  ${EndIf}
SectionEnd
