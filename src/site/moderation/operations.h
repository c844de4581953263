// The host's actions, and a player's over their own run, as operations that the server can carry.
#pragma once

#include "online/live.h"

// The caller has checked the host's secret.
Operation host_show, host_do;

// A run's seed proves whose it is.
Operation run_rename, run_withdraw;
