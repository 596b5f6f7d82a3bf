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
rem With no Python there is nothing to read the catalogues. Plain ASCII suits every console.
echo.
echo HexAgony braucht Python 3.10 oder neuer: Du bekommst es auf python.org.
echo HexAgony necesita Python 3.10 o posterior: lo tienes en python.org.
echo Il faut Python 3.10 ou plus pour HexAgony : tu le trouveras sur python.org.
goto fail

:alone
echo HexAgony cannot start, as main.py is not beside this file:
echo unpack the whole archive with Extract All, and start it from there.
echo.
echo Entpacke das ganze Archiv und starte HexAgony von dort.
echo Descomprime todo el archivo y abre HexAgony desde esa carpeta.
echo Extrais toute l'archive, puis lance HexAgony depuis ce dossier.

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
