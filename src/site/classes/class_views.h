// What a teacher and a pupil may see of a class. A pupil sees nothing of the other pupils.
#pragma once

#include "classes/class.h"

// Those that the account teaches, or the one that it is in.
json_t *classes_json(Store *store, const Account *account);

json_t *class_json(const Call *call, const Class *class);
