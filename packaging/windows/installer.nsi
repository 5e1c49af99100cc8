; Installs the folder FILES for the current user, without an administrator. OUT and VERSION are defined too.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; Large enough to see that kamuro.com repeats kamuro.exe.
SetCompressorDictSize 64
Name Kamuro
OutFile "${OUT}"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kamuro"
!define PROGRAM "Software\Microsoft\Windows\CurrentVersion\App Paths\kamuro.exe"
InstallDir "$LOCALAPPDATA\Programs\Kamuro"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON ../../resources/windows/kamuro.ico
!define MUI_UNICON ../../resources/windows/kamuro.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\kamuro.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE SimpChinese

!macro Associate ENDING TITLE
    WriteRegStr HKCU "Software\Classes\.${ENDING}" "" "Kamuro.${ENDING}"
    WriteRegStr HKCU "Software\Classes\Kamuro.${ENDING}" "" "${TITLE}"
    WriteRegStr HKCU "Software\Classes\Kamuro.${ENDING}\DefaultIcon" "" "$INSTDIR\kamuro.exe,0"
    WriteRegStr HKCU "Software\Classes\Kamuro.${ENDING}\shell\open\command" "" '"$INSTDIR\kamuro.exe" "%1"'
!macroend

!macro Dissociate ENDING TITLE
    DeleteRegKey HKCU "Software\Classes\.${ENDING}"
    DeleteRegKey HKCU "Software\Classes\Kamuro.${ENDING}"
!macroend

!macro ForEachType ACTION
    !insertmacro ${ACTION} kshow "Kamuro show"
    !insertmacro ${ACTION} kpreset "Kamuro presets"
    !insertmacro ${ACTION} kpattern "Kamuro patterns"
    ${NotifyShell_AssocChanged}
!macroend

; Windows lets nobody replace or delete a program that is running.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Kamuro is running. Close it, and try again." /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed kamuro.exe
    !insertmacro WaitUntilClosed kamuro.com
    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller uninstall.exe
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Kamuro.lnk" "$INSTDIR\kamuro.exe"
    !insertmacro ForEachType Associate
    WriteRegStr HKCU "${PROGRAM}" "" "$INSTDIR\kamuro.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName Kamuro
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\kamuro.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; It removes only the files that it installed, which the list REMOVALS names. The library and the settings stay.
Section Uninstall
    !insertmacro WaitUntilClosed kamuro.exe
    !insertmacro WaitUntilClosed kamuro.com
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Kamuro.lnk"
    !insertmacro ForEachType Dissociate
    DeleteRegKey HKCU "${PROGRAM}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
