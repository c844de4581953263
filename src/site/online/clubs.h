// The handlers of clubs. The manual's page on their routes gives their fields.
#pragma once

#include "store/handler.h"

Handler clubs_create, clubs_show, clubs_join, clubs_seat, clubs_act, clubs_record, clubs_standings;

// For a stream: confirms that the club can be seen.
Handler clubs_admit_listener;
