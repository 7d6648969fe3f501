/* Wine 8 lacks this part of Windows, which Rust's libraries call. It goes in Wine's own folder, never in the zip. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
