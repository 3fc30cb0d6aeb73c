// rollmaze.h is also C++11: its calls have C linkage, and its macros are valid initialisers.
#define main usual_tiles
#include "usual_tiles.c"
#undef main

int main() { CHECK(usual_tiles() == 0 && rollmaze_version() == ROLLMAZE_VERSION); }
