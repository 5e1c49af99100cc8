#include "core/export/exr_file.h"

#include <ImfFramesPerSecond.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>
#include <algorithm>
#include <array>
#include <vector>

namespace kamuro {

Result<QByteArray> exrFileOf(const QImage& picture, bool hasAlpha, double rate)
try {
    const auto halfOf = [](float value) { return std::min<float>(value, HALF_MAX); };
    std::vector<Imf::Rgba> pixels;
    pixels.reserve(static_cast<std::size_t>(picture.width()) * picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const std::array<float, 4>*>(picture.constScanLine(y));
        for (int x = 0; x < picture.width(); ++x)
            pixels.emplace_back(halfOf(row[x][0]), halfOf(row[x][1]), halfOf(row[x][2]), row[x][3]);
    }
    Imf::Header header(picture.width(), picture.height());
    // On a sky of sparks it is faster than the default, ZIP, and packs tighter.
    header.compression() = Imf::PIZ_COMPRESSION;
    Imf::addChromaticities(header, Imf::Chromaticities());
    if (rate > 0)
        Imf::addFramesPerSecond(header, Imf::guessExactFps(rate));
    // In memory, as OpenEXR hides a failure of its last write.
    Imf::StdOSStream stream;
    {
        Imf::RgbaOutputFile file(stream, header, hasAlpha ? Imf::WRITE_RGBA : Imf::WRITE_RGB);
        file.setFrameBuffer(pixels.data(), 1, picture.width());
        file.writePixels(picture.height());
    }
    return QByteArray::fromStdString(stream.str());
} catch (const std::exception& problem) {
    return Error{QString::fromUtf8(problem.what())};
}

} // namespace kamuro
