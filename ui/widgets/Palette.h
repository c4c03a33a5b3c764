#pragma once

#include <QColor>
