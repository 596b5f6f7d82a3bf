@echo off
rem Finds a Python that is new enough, and starts HexAgony with it, leaving no console open.
setlocal
set "check=import sys; sys.exit(0 if sys.version_info >= (3, 10) else 3)"
set "problem=this computer has no Python"

call :try "py -3" "pyw -3" && goto start
call :try "python" "pythonw" && goto start
call :try "python3" "pythonw3" && goto start

echo HexAgony needs Python 3.10 or later, and %problem%:
echo get it from python.org or the Microsoft Store.
pause
exit /b 1

:start
start "" %windowless% "%~dp0main.py" %*
exit /b 0

:try
set "windowless=%~2"
call %~1 -c "%check%" >nul 2>&1
if %errorlevel% equ 3 set "problem=the Python on this computer is older"
exit /b %errorlevel%
