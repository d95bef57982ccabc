/* Loads a library as a host does a plug-in, and prints why it could not. */
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc == 2 && dlopen(argv[1], RTLD_LAZY) == NULL) puts(dlerror());
  return 0;
}
