#pragma once

#include <QStringView>

#include <array>
#include <cstdint>

/// What Kamuro and kamuro-reader agree on. The first argument is the job, and standard input has the file.
/// - "svg" and "logo" give what is on the picture, without wide margins; "photo SIDE" gives all of it.
/// - "model NAMES…" takes each file after its size as a 32-bit number, and gives the faces of the first.
/// - "gunzip" gives the unpacked bytes.
/// - "workbook" gives the name and the bytes of each part that holds cells or their formats, as a
/// QDataStream.
namespace kamuro::reader {

/// The exit status. A crash counts as damaged.
enum class Status : std::uint8_t { Done, Damaged, Empty, TooLarge, Unknown };

/// The longer side of a picture as it is traced, in pixels.
constexpr int pictureSide = 1024;
constexpr unsigned mostTriangles = 1'000'000;
constexpr std::uint64_t mostMemoryBytes = 1'000'000'000;
constexpr std::uint64_t mostUnpackedBytes = 200'000'000;

/// Whether the reader draws an SVG's element of this name, other than the outermost. It has librsvg, or on
/// Windows Qt's SVG module.
inline bool drawsElement([[maybe_unused]] QStringView name)
{
#ifdef _WIN32
    return name != u"clipPath" && name != u"svg" && name != u"tref";
#else
    return true;
#endif
}

/// The header before the pixels, which are premultiplied ARGB in sRGB. For a picture that is too large, only
/// the header is written.
struct PictureHead {
    std::int32_t width = 0;
    std::int32_t height = 0;
    std::int32_t mostMegapixels = 0;
};

struct Face {
    std::array<std::array<float, 3>, 3> corners{};
    std::uint32_t color = 0; ///< As 0xRRGGBB in sRGB.
};

} // namespace kamuro::reader
