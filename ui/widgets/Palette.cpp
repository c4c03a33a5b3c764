#include "ui/widgets/Palette.h"
