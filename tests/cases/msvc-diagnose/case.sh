# Symptom: the logs of Microsoft's tools, in English and Chinese, saved as UTF-8, GBK and UTF-16
# Right result: each cause is named, and a log with none of them names none.
names() {
    printf '%s\r\n' "$2" > log
    for encoding in UTF-8 GBK UTF-16; do
        iconv -f UTF-8 -t $encoding log | $W diagnose | grep -aF "[$1]"
    done
}

names msvc-library-order 'wave.obj : error LNK2001: unresolved external symbol _fltused'
names msvc-library-order 'wave.obj : error LNK2001: 无法解析的外部符号 _fltused'
names msvc-library-order 'LINK : error LNK2001: 无法解析的外部符号 _DllMainCRTStartup'
names crt-missing '1>LINK : error LNK2001: 无法解析的外部符号 _DllMainCRTStartup'
names msvc-library-order 'C:\VC\lib\MSVCRT.lib : warning LNK4272: 库计算机类型“x86”与目标计算机类型“x64”冲突'
names crt-conflict 'LINK : warning LNK4098: 默认库“LIBCMT”与其他库的使用冲突；请使用 /NODEFAULTLIB:library'
names crt-mismatch-hint "k.cu.obj : error LNK2038: mismatch detected for 'RuntimeLibrary': value 'MT_StaticRelease' doesn't match value 'MD_DynamicRelease' in main.obj"
names msvc-object-machine 'k.cu.obj : fatal error LNK1112: 模块计算机类型“x86”与目标计算机类型“x64”冲突'
names msvc-library-folders "LINK : fatal error LNK1104: cannot open file 'ucrt.lib'"
names visual-studio 'C:\CUDA\include\crt/host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!'
names visual-studio "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"

echo 'main.obj : error LNK2019: unresolved external symbol helper referenced in function main' | $W diagnose |
    grep 'No known cause'
