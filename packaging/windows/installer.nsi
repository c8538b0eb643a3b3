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
!include FileFunc.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PitchCalc"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\pitchcalc.exe"

Name PitchCalc
OutFile "${OUTPUT}"
BrandingText "PitchCalc ${VERSION}"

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
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French

LangString RUNNING ${LANG_ENGLISH} "PitchCalc is running. Close it, then choose Retry."
LangString RUNNING ${LANG_GERMAN} "PitchCalc läuft noch. Bitte schließen und dann „Wiederholen“ wählen."
LangString RUNNING ${LANG_SPANISH} "PitchCalc está abierto. Ciérralo y elige Reintentar."
LangString RUNNING ${LANG_FRENCH} "PitchCalc est ouvert. Fermez-le, puis choisissez Recommencer."

; /ALLUSERS points SHCTX and the Start menu at the whole machine.
Function .onInit
  SetRegView 64
  StrCpy $2 "$LOCALAPPDATA\Programs\PitchCalc"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /ALLUSERS $1
  ${IfNot} ${Errors}
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != Admin
      MessageBox MB_ICONSTOP "/ALLUSERS needs an administrator." /SD IDOK
      SetErrorLevel 740 ; Windows' own code for that
      Quit
    ${EndIf}
    SetShellVarContext all
    StrCpy $2 "$PROGRAMFILES64\PitchCalc"
  ${EndIf}
  ${If} $INSTDIR == "" ; unless /D= gave it
    ReadRegStr $INSTDIR SHCTX "${ENTRY}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR $2
  ${EndIf}
FunctionEnd

; The registry says whom this folder was installed for.
Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    SetShellVarContext all
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != Admin
      ExecShell runas "$INSTDIR\uninstall.exe"
      Quit
    ${EndIf}
  ${EndIf}
FunctionEnd

; A running program cannot be opened for writing.
!macro WaitUntilClosed PATH
  ${DoWhile} ${FileExists} "${PATH}"
    ClearErrors
    FileOpen $1 "${PATH}" a
    ${IfNot} ${Errors}
      FileClose $1
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort "$(RUNNING)"
    ${EndIf}
  ${Loop}
!macroend

Section
  ; An upgrade first runs the old uninstaller, which alone knows the old files.
  ReadRegStr $0 SHCTX "${ENTRY}" InstallLocation
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    !insertmacro WaitUntilClosed "$0\pitchcalc.exe"
    !insertmacro WaitUntilClosed "$0\pitchcalc-console.exe"
    ExecWait '"$0\uninstall.exe" /S _?=$0'
    Delete "$0\uninstall.exe"
    RMDir "$0"
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\PitchCalc.lnk" "${PROGRAM}"

  WriteRegStr SHCTX "${ENTRY}" DisplayName PitchCalc
  WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr SHCTX "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1

  WriteRegStr SHCTX "${CLASSES}\.pitchcalc" "" PitchCalc.Lesson
  WriteRegStr SHCTX "${CLASSES}\PitchCalc.Lesson" "" "PitchCalc lesson"
  WriteRegStr SHCTX "${CLASSES}\PitchCalc.Lesson\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr SHCTX "${CLASSES}\PitchCalc.Lesson\shell\open\command" "" '"${PROGRAM}" "%1"'
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; file types changed
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\pitchcalc-console.exe"
  !include "${REMOVAL}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\PitchCalc.lnk"
  DeleteRegKey SHCTX "${ENTRY}"
  DeleteRegKey SHCTX "${CLASSES}\PitchCalc.Lesson"
  ReadRegStr $0 SHCTX "${CLASSES}\.pitchcalc" ""
  ${If} $0 == PitchCalc.Lesson
    DeleteRegKey SHCTX "${CLASSES}\.pitchcalc"
  ${EndIf}
SectionEnd
