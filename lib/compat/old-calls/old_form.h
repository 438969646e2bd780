/*
 * One name for a call's old and new arguments. In C++ the old form is an overload. In C it is a function named
 * nvwrap_old_NAME, and a macro picks by the number of arguments: NVWRAP_AFTER_3(__VA_ARGS__, f, g, ~) is g after
 * two arguments and f after three.
 */
#ifndef NVWRAP_OLD_FORM_H
#define NVWRAP_OLD_FORM_H

#include "../shared/portable.h"

#ifdef __cplusplus
#define NVWRAP_OLD(name) name
#else
#define NVWRAP_OLD(name) nvwrap_old_##name

/* MSVC passes __VA_ARGS__ on as one argument unless it is expanded once more. */
#define NVWRAP_EXPAND(text) text
#define NVWRAP_AFTER_3(a, b, c, chosen, ...) chosen
#define NVWRAP_AFTER_4(a, b, c, d, chosen, ...) chosen
#define NVWRAP_AFTER_5(a, b, c, d, e, chosen, ...) chosen
#define NVWRAP_AFTER_6(a, b, c, d, e, f, chosen, ...) chosen
#define NVWRAP_AFTER_7(a, b, c, d, e, f, g, chosen, ...) chosen

/* Calls `longer` when there are `count` arguments and `shorter` when there are up to two fewer. */
#define NVWRAP_BY_COUNT(count, longer, shorter, ...)                                                                   \
	NVWRAP_EXPAND(NVWRAP_AFTER_##count(__VA_ARGS__, longer, shorter, shorter, ~))(__VA_ARGS__)

/* For calls that kept their number of arguments. MSVC before C11 cannot ask for a type and gets the old form. */
#if !defined(_MSC_VER)
#define NVWRAP_BY_TYPE(type, current, old, ...) (__extension__ _Generic((__VA_ARGS__), type : current, default : old))
#elif defined(__STDC_VERSION__)
#define NVWRAP_BY_TYPE(type, current, old, ...) _Generic((__VA_ARGS__), type : current, default : old)
#else
#define NVWRAP_BY_TYPE(type, current, old, ...) old
#endif
#endif

#endif
