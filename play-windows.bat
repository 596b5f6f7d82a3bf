@echo off
rem Finds a Python that is new enough, and starts HexAgony with it, leaving no console open.
setlocal
if not exist "%~dp0main.py" goto alone
set "check=import sys; sys.exit(0 if sys.version_info >= (3, 10) else 3)"
set "problem=this computer has no Python"

set "windowless="
call :try "py -3" "pyw -3"
if not defined windowless call :try "python" "pythonw"
if not defined windowless call :try "python3" "pythonw3"
if defined windowless goto start

echo HexAgony needs Python 3.10 or later, and %problem%:
echo get it from python.org.
goto fail

:alone
echo HexAgony cannot start, as main.py is not beside this file:
echo unpack the whole archive with Extract All, and start it from there.

:fail
pause
exit /b 1

:start
start "" %windowless% "%~dp0main.py" %*
exit /b 0

:try
call %~1 -c "%check%" >nul 2>&1
if "%errorlevel%"=="0" set "windowless=%~2"
if defined windowless exit /b
call %~1 -c "pass" >nul 2>&1
if "%errorlevel%"=="0" set "problem=the Python on this computer is older"
exit /b
