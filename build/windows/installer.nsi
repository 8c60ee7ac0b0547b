; Installs for one user, so it needs no administrator. Uninstalling keeps the guides.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Leitfaden"

Name "Leitfaden"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Leitfaden"
BrandingText "Leitfaden ${VERSION}"

VIProductVersion "${RELEASE}.0"
VIAddVersionKey /LANG=0 ProductName "Leitfaden"
VIAddVersionKey /LANG=0 FileDescription "Leitfaden Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Leitfaden.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

; Adds (+) or removes (-) the command line's folder in the user's PATH.
; NSIS cuts long strings off, so a PATH that might not fit is left alone.
!macro EditPath SIGN
  StrCpy $1 0
  ${Do}
    EnumRegValue $2 HKCU Environment $1
    IntOp $1 $1 + 1
    ${IfThen} $2 == "Path" ${|} ${Break} ${|}
  ${LoopUntil} $2 == ""
  ClearErrors
  ReadRegStr $0 HKCU Environment Path
  StrLen $1 "$0;$INSTDIR\bin;"
  ${If} ${Errors}
  ${AndIf} $2 == "Path"
    StrCpy $1 ${NSIS_MAX_STRLEN}
  ${EndIf}
  ${If} $1 < ${NSIS_MAX_STRLEN}
    ${WordAdd} "$0" ";" "${SIGN}$INSTDIR\bin" $0
    WriteRegExpandStr HKCU Environment Path "$0"
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
  ${Else}
    DetailPrint "PATH is too long to change. The command line's folder is $INSTDIR\bin."
  ${EndIf}
!macroend

Section
  SetOutPath "$INSTDIR\bin"
  File /oname=leitfaden.exe "${CONSOLE_EXE}"
  SetOutPath "$INSTDIR"
  File "${WINDOW_EXE}"
  File "..\..\frontend\dist\licences.md"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Leitfaden.lnk" "$INSTDIR\Leitfaden.exe"
  !insertmacro EditPath +

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Leitfaden"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\Leitfaden.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro EditPath -
  Delete "$SMPROGRAMS\Leitfaden.lnk"
  Delete "$INSTDIR\bin\leitfaden.exe"
  Delete "$INSTDIR\Leitfaden.exe"
  Delete "$INSTDIR\licences.md"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR\bin"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
