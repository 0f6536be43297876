@echo off
rem Let vidmocap open this user's takes and clip sets. Run it again after moving this folder.
set "classes=HKCU\Software\Classes"
reg add "%classes%\vidmocap.File" /ve /d "vidmocap file" /f
reg add "%classes%\vidmocap.File\DefaultIcon" /ve /d "%~dp0vidmocap-gui.exe,0" /f
reg add "%classes%\vidmocap.File\shell\open\command" /ve /d "\"%~dp0vidmocap-gui.exe\" \"%%1\"" /f
for %%s in (take clips) do reg add "%classes%\.%%s" /ve /d vidmocap.File /f
