; Installs for one user, so it needs no administrator. dist.sh defines VERSION, OUTPUT, ICON, and
; WORK, the folder that holds game/, side.bmp and removals.nsh.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define TITLE "Frontier Scoundrels"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\frontier-scoundrels"
!define GAME "$INSTDIR\scoundrels.exe"
!define FIRST_BUILD_WITH_UTF8 18362

Name "$(NAME)"
BrandingText "${TITLE} ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey FileDescription "${TITLE} installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/side.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(NAME)"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_TITLE "$(READY)"
!define MUI_FINISHPAGE_TEXT "$(FIREWALL)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PLAY)"
!define MUI_FINISHPAGE_SHOWREADME "" ; the page's second tick box
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(ON_DESKTOP)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SAVES_STAY)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Phrase KEY ENGLISH CHINESE
  LangString ${KEY} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${KEY} ${LANG_SIMPCHINESE} "${CHINESE}"
!macroend
!insertmacro Phrase NAME "${TITLE}" "边境狂徒"
!insertmacro Phrase WELCOME \
  "Bluff with poker cards, hire scoundrels and crack safes, alone or with up to three friends.$\n$\nThis installs the game for you alone, and needs no administrator." \
  "出牌诈唬，招兵买马，撬开保险箱。$\n一个人能玩，四个人更热闹。$\n$\n游戏只为当前用户安装，无需管理员权限。"
!insertmacro Phrase READY "The saloon is open" "酒馆开张了"
!insertmacro Phrase FIREWALL \
  "The game is in your Start menu.$\n$\nWhen you first turn phones on, Windows asks whether to let the game through its firewall. Allow it, or phones cannot join." \
  "在“开始”菜单里就能找到游戏。$\n$\n第一次用手机加入时，Windows 防火墙会询问是否放行。请选“允许”，否则手机连不上。"
!insertmacro Phrase PLAY "Play now" "马上开玩"
!insertmacro Phrase ON_DESKTOP "Put a shortcut on the desktop" "在桌面上放一个快捷方式"
!insertmacro Phrase SAVES_STAY "This removes the game. Your saved games, stars and settings stay." \
  "即将卸载游戏。存档、星星和设置都会保留。"
!insertmacro Phrase RUNNING "The game is running. Close it first." "游戏还在运行，请先退出。"
!insertmacro Phrase TOO_OLD "The game needs Windows 10, version 1903 or later." \
  "本游戏需要 Windows 10 1903 或更新的版本。"

; A running program cannot be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${GAME}"
    ClearErrors
    FileOpen $0 "${GAME}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL \
      ${||} Abort ${|}
  ${Loop}
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} ${FIRST_BUILD_WITH_UTF8}
    MessageBox MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function PutOnDesktop
  CreateShortcut "$DESKTOP\$(NAME).lnk" "${GAME}"
  WriteRegStr HKCU "${ENTRY}" DesktopShortcut "$DESKTOP\$(NAME).lnk"
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  ReadRegStr $1 HKCU "${ENTRY}" DesktopShortcut
  ${IfNotThen} ${FileExists} $1 ${|} StrCpy $1 "" ${|}
  ; An earlier version's phrase files would be read along with the new ones.
  ${If} ${FileExists} "${GAME}"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${WORK}/game/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(NAME).lnk" "${GAME}"
  ; With no last page to ask on, an upgrade keeps the desktop as it was.
  ${If} ${Silent}
  ${AndIf} $1 != ""
    Call PutOnDesktop
  ${EndIf}

  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
  WriteRegStr HKCU "${ENTRY}" DisplayName "$(NAME)"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${ENTRY}" Publisher "The ${TITLE} developers"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" MenuShortcut "$SMPROGRAMS\$(NAME).lnk"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only what was installed is removed, since the player may have chosen a folder with more in it.
Section Uninstall
  !insertmacro WaitUntilClosed
  !include "${WORK}/removals.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  ReadRegStr $0 HKCU "${ENTRY}" MenuShortcut
  Delete $0
  ReadRegStr $0 HKCU "${ENTRY}" DesktopShortcut
  ${IfThen} $0 != "" ${|} Delete $0 ${|}
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
