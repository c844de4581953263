// The operations on clubs. The manual's page on online play gives their fields.
#pragma once

#include "online/live.h"

Operation clubs_create, clubs_show, clubs_join, clubs_seat, clubs_act, clubs_record,
    clubs_standings;
