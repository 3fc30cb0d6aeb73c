// rollmaze.h is also C++11, with C linkage.
#include "check.h"

int main() { CHECK(rollmaze_version() == ROLLMAZE_VERSION); }
