/* The commands of vivarium-cli. Each gets the arguments from its own name on, and returns the exit
 * status. */

#pragma once

typedef enum
{
  CLI_STATUS_OK = 0,
  CLI_STATUS_BAD_INPUT = 1,
  CLI_STATUS_WRONG_CALL = 2,
} CliStatus;

CliStatus cli_run (int argc, char **argv);
CliStatus cli_identify (int argc, char **argv);
CliStatus cli_census (int argc, char **argv);
CliStatus cli_search (int argc, char **argv);
CliStatus cli_place (int argc, char **argv);
CliStatus cli_render (int argc, char **argv);
CliStatus cli_script (int argc, char **argv);
CliStatus cli_snake (int argc, char **argv);
