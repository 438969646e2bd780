AC_INIT([app], [1])
AC_PROG_CC
AC_PATH_PROG([NVCC], [nvcc])
AC_PATH_PROG([LINKER], [gcc])
AC_CHECK_LIB([cutil], [cutCreateTimer])
AC_CHECK_HEADER([cutil.h])
AC_CHECK_FUNCS([cudaMalloc puts])
echo $ac_cv_lib_cutil_cutCreateTimer $ac_cv_header_cutil_h $ac_cv_func_cudaMalloc $ac_cv_func_puts > answers
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
