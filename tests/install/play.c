/* Plays a script through libplinth_full, and prints its last state line. */
#include <plinth/c/scripts.h>
#include <plinth/plinth.h>
#include <stdio.h>

int main(int argc, char** argv) {
  plinth_files* disk = NULL;
  plinth_script* script = NULL;
  plinth_step_report report;
  plinth_bool more = 1;
  const char* line = NULL;
  plinth_status status = plinth_files_on_disk(NULL, &disk);
  if (status == PLINTH_OK) status = plinth_script_load(disk, argc == 2 ? argv[1] : "", NULL, &script);
  while (status == PLINTH_OK && (status = plinth_script_run_to_step(script, &more)) == PLINTH_OK && more) {
    status = plinth_script_step(script, &report);
  }
  if (status == PLINTH_OK) status = plinth_script_state_line(script, &line);
  puts(status == PLINTH_OK ? line : plinth_last_error());
  plinth_script_destroy(script);
  plinth_files_destroy(disk);
  return status != PLINTH_OK;
}
