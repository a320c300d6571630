; Installs for the current user alone. recipes/windows.py defines VERSION, SOURCE, ICON, KIB and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

Name "qtcards"
BrandingText "qtcards ${VERSION}"
OutFile "${OUTPUT}"
; The user's own files are in $LOCALAPPDATA\qtcards, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\qtcards"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\qtcards"
!define FILE_TYPE "qtcards.save"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\qtcards.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French

LangString Running ${LANG_ENGLISH} "qtcards is running. Please close it first."
LangString Running ${LANG_GERMAN} "qtcards läuft noch. Bitte zuerst beenden."
LangString Running ${LANG_FRENCH} "qtcards est ouvert. Veuillez d’abord le fermer."
LangString TooOld ${LANG_ENGLISH} "qtcards needs Windows 10 or newer."
LangString TooOld ${LANG_GERMAN} "qtcards benötigt Windows 10 oder neuer."
LangString TooOld ${LANG_FRENCH} "qtcards nécessite Windows 10 ou plus récent."
LangString SavedGame ${LANG_ENGLISH} "qtcards saved game"
LangString SavedGame ${LANG_GERMAN} "qtcards-Spielstand"
LangString SavedGame ${LANG_FRENCH} "Partie qtcards enregistrée"

; A loaded library cannot be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\runtime\python3.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\python3.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; /D= may name a folder that holds other things, so only a runtime that is ours is deleted.
!macro RemoveRuntime
  ${If} ${FileExists} "$INSTDIR\runtime\site\qtcards_frozen.py"
    RMDir /r "$INSTDIR\runtime"
  ${EndIf}
!macroend

!macro EditPath ACTION
  nsExec::ExecToLog '"$INSTDIR\runtime\pythonw.exe" "$INSTDIR\runtime\user_path.py" ${ACTION} "$INSTDIR\bin"'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  !insertmacro RemoveRuntime
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\qtcards.lnk" "$INSTDIR\qtcards.exe"
  !insertmacro EditPath add

  WriteRegStr HKCU "Software\Classes\.qtcards" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(SavedGame)"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\qtcards.exe,0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\qtcards.exe" open "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "qtcards"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\qtcards.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The qtcards contributors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KIB}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro EditPath remove
  !insertmacro RemoveRuntime
  Delete "$INSTDIR\bin\qtcards.exe"
  RMDir "$INSTDIR\bin"
  Delete "$INSTDIR\qtcards.exe"
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\qtcards.lnk"

  DeleteRegKey HKCU "Software\Classes\.qtcards"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  !insertmacro AnnounceFileTypes
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
