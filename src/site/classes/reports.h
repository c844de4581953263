// What a pupil's page says of their work and mistakes, which is all that a teacher sees. Reports
// merge alike in any order, and never lose what has been done, so a stale device does no harm.
#pragma once

#include "store/handler.h"

Handler reports_take;

json_t *report_json(Store *store, int64_t pupil);
