#pragma once

#include <QtGlobal>

/// Upper limits on input, so that no file or edit can exhaust the machine.
namespace kamuro::limits {

constexpr qint64 fileBytes = 64LL * 1024 * 1024;
/// The part of `fileBytes` that a show may use. The rest is for the paths of its media and the first line of
/// its recovery file.
constexpr qint64 showBytes = fileBytes - 256LL * 1024;
constexpr int cues = 100'000;
constexpr double showSeconds = 4 * 3600;
/// A spreadsheet may save all of its million rows, most of them empty.
constexpr int sheetLines = 2'000'000;
constexpr int sheetLineLength = 100'000;
constexpr int beats = 200'000;
constexpr int patterns = 2000;
constexpr int patternDepth = 8;
/// The total number of cues fired by mirrored or shifted blocks inside patterns.
constexpr int reroutedCuesInPatterns = 2'000'000;
constexpr int songs = 200;
constexpr int markers = 10'000;
constexpr int cameraKeys = 20'000;
constexpr int structures = 100;
constexpr int groups = 1000;
constexpr int sets = 200;
constexpr int views = 200;
constexpr int titles = 2000;
constexpr int titleLength = 300;
constexpr int logoLength = 4'000'000;
constexpr int prices = 600;
constexpr double price = 1e9;
/// The characters of a painted mask, which a show holds as a PNG in Base64.
constexpr int maskLength = 4'000'000;
constexpr int starsInLayer = 20'000;
constexpr int starsInPreset = 500'000;
constexpr int starsAlive = 500'000;
constexpr int layersInPreset = 200;
constexpr int childDepth = 3;
constexpr int morphsInLayer = 16;
/// Path samples (knots) of swerving or spring-driven stars, which need many and so dominate memory use.
constexpr qint64 denseKnots = 8'000'000;
/// The path points of all shots that one frame may have to simulate. A shot counts from its launch until its
/// trails have faded.
constexpr qint64 pathPoints = 100'000'000;
/// These three hold for all presets of a file together.
constexpr int layersInShow = 200'000;
constexpr int shapePointsInShow = 16'000'000;
constexpr int tubesInShow = 5'000'000;
constexpr int tubesInCake = 2000;
constexpr int effectsInCake = 16;
constexpr double cakeSeconds = 600;
constexpr double steepestAngle = 80;
constexpr int formulaLength = 1000;
constexpr int textLength = 200;
constexpr int notesLength = 2000;
constexpr int contactSheetLength = 4'000'000;
constexpr int pointsInShape = 200'000;
constexpr qint64 picturePixels = 33'000'000;
constexpr qint64 progressiveJpegPixels = 64'000'000;
constexpr qint64 jpegPixels = 250'000'000;
constexpr int secondsToReadSvg = 6;
constexpr int secondsToUnpack = 30;
constexpr int secondsToReadModel = 15;
constexpr int colorsInList = 16;
constexpr int pointsInCurve = 16;
constexpr int keysInCurve = 200;
constexpr double keySeconds = 1200;
constexpr int nameLength = 200;
constexpr int frameWidth = 7680;
constexpr int frameHeight = 4320;
constexpr qint64 usdBytes = 2'000'000'000;
constexpr int sheetSide = 8192;

} // namespace kamuro::limits
