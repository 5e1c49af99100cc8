#include "core/base/write_all.h"

#include <cerrno>

namespace kamuro {

Result<> writeAll(QFileDevice& file, QByteArrayView bytes)
{
    errno = 0;
    if (file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush())
        return {};
    return Error{errno != 0 ? qt_error_string(errno) : file.errorString()};
}

} // namespace kamuro
