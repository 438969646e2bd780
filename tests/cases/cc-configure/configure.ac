AC_INIT([probe], [1])
AC_PROG_CC
AC_CHECK_HEADERS([unistd.h no_such_header.h])
AC_CHECK_FUNCS([strdup no_such_function])
AC_CHECK_LIB([m], [cos])
AC_CHECK_SIZEOF([long])
AC_CONFIG_FILES([answers])
AC_OUTPUT
