# Symptom: none; a made-up nvml.dll has two cards, crashes or hangs.
# Right result: the cards are used, a broken driver fails nothing, and a DLL in the working folder is never loaded.
. "$TESTS/windows/rig/wine.sh"
unset CUDA_VISIBLE_DEVICES
system=$(unix_path 'C:\windows\system32')
forget() { rm -rf "$system/nvml.dll" "$WINEPREFIX"/drive_c/users/*/AppData/Local/nvwrap; }
trap forget EXIT
driver() {
    forget
    x86_64-w64-mingw32-gcc -w -shared "-DSTATUS=$1" "$TESTS/cases/detect-gpu/driver.c" -o "$2/nvml.dll"
}

driver 0 .
nvwrap doctor | grep '^GPU: *none'
driver 0 "$system"
nvwrap explain -c k.cu | grep 'code=sm_86.*code=sm_90'

for fault in '*(volatile int *)0' 'sleep(100)'; do
    driver "$fault" "$system"
    fails_with 'Problem: .*hung or crashed' nvwrap doctor
    nvwrap explain -c k.cu | grep nvcc.exe
done
