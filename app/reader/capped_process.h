#pragma once

#include <QCoreApplication>

#include <memory>

namespace kamuro::reader {

/// Caps this process's memory, lets it crash in silence, and makes the application that its jobs need. Null
/// if the cap could not be set.
std::unique_ptr<QCoreApplication> startCapped(int& argc, char** argv);

} // namespace kamuro::reader
