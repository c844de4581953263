// The handlers of clubs. The manual's page on their routes gives their fields.
#pragma once

#include "store/handler.h"

Handler clubs_create, clubs_show, clubs_join, clubs_seat, clubs_act, clubs_record, clubs_standings;

// For a stream: the first confirms that the caller may see the club. The second gives each event,
// and asks for no key.
Handler clubs_admit_listener, clubs_event;
