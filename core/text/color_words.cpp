#include "core/text/color_words.h"

#include <algorithm>

namespace kamuro {

const QList<ColorWord>& colorWords()
{
    static const QList<ColorWord> words{
        {QT_TRANSLATE_NOOP("Name", "Red"), {0xff1030}},    {QT_TRANSLATE_NOOP("Name", "Orange"), {0xff7810}},
        {QT_TRANSLATE_NOOP("Name", "Gold"), {0xffb860}},   {QT_TRANSLATE_NOOP("Name", "Yellow"), {0xffd020}},
        {QT_TRANSLATE_NOOP("Name", "Lemon"), {0xd0ff38}},  {QT_TRANSLATE_NOOP("Name", "Green"), {0x10ff70}},
        {QT_TRANSLATE_NOOP("Name", "Aqua"), {0x20d8ff}},   {QT_TRANSLATE_NOOP("Name", "Blue"), {0x3850ff}},
        {QT_TRANSLATE_NOOP("Name", "Purple"), {0xd830ff}}, {QT_TRANSLATE_NOOP("Name", "Pink"), {0xff5090}},
        {QT_TRANSLATE_NOOP("Name", "Silver"), {0xf0f4ff}}, {QT_TRANSLATE_NOOP("Name", "White"), {0xffffff}}};
    return words;
}

const ColorWord* colorWordFor(Rgb color)
{
    const QColor own = color.color();
    if (own.value() == 0)
        return nullptr;
    const Rgb bright = Rgb::of(QColor::fromHsv(own.hsvHue(), own.hsvSaturation(), 255));
    return &*std::ranges::min_element(
        colorWords(), {}, [&](const ColorWord& entry) { return distanceBetween(entry.color, bright); });
}

const ColorWord* colorWordNamed(const QString& word)
{
    const auto found =
        std::ranges::find(colorWords(), word == u"Golden" ? QStringLiteral("Gold") : word, &ColorWord::word);
    return found != colorWords().end() ? &*found : nullptr;
}

} // namespace kamuro
