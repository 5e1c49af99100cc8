#include "core/model/show/title.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QImageReader>

namespace kamuro {
namespace {

constexpr int longestLogoSide = 1024;

} // namespace

QImage Title::logoImage() const
{
    QByteArray bytes = QByteArray::fromBase64(logo.toLatin1());
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "PNG");
    reader.setAutoDetectImageFormat(false);
    return std::max(reader.size().width(), reader.size().height()) <= longestLogoSide ? reader.read()
                                                                                      : QImage();
}

void Title::setLogo(const QImage& picture)
{
    const QSize size = picture.size().scaled(picture.size().boundedTo({longestLogoSide, longestLogoSide}),
                                             Qt::KeepAspectRatio);
    QBuffer png;
    picture.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .save(&png, "PNG");
    logo = QString::fromLatin1(png.data().toBase64());
}

const Fields<Title>& titleFields()
{
    static const Fields<Title> fields{
        field("text", &Title::text, kind::Text{limits::titleLength}, QT_TRANSLATE_NOOP("Field", "Text"),
              QT_TRANSLATE_NOOP("Field", "The large line"))
            .in(Section::Title),
        field("detail", &Title::detail, kind::Text{limits::titleLength},
              QT_TRANSLATE_NOOP("Field", "Second line"),
              QT_TRANSLATE_NOOP("Field", "A smaller line under it, such as the place and the date"))
            .in(Section::Title),
        field("layout", &Title::layout,
              kind::Choice{{{TitleLayout::Card, "card", QT_TRANSLATE_NOOP("Field", "Title card")},
                            {TitleLayout::Caption, "caption", QT_TRANSLATE_NOOP("Field", "Caption")},
                            {TitleLayout::EndCard, "end", QT_TRANSLATE_NOOP("Field", "End card")},
                            {TitleLayout::Corner, "corner", QT_TRANSLATE_NOOP("Field", "In the corner")}}},
              QT_TRANSLATE_NOOP("Field", "Layout"),
              QT_TRANSLATE_NOOP("Field", "A title card fades from black, and an end card to black"))
            .in(Section::Title),
        field("time", &Title::time, momentKind(), QT_TRANSLATE_NOOP("Field", "Time"),
              QT_TRANSLATE_NOOP("Field", "When it starts to appear"))
            .in(Section::Title),
        field("duration", &Title::duration,
              kind::Number{{0.1, limits::showSeconds - 1}, Unit::Seconds, 1, {1, 15}},
              QT_TRANSLATE_NOOP("Field", "Duration"),
              QT_TRANSLATE_NOOP("Field", "How long it is there, with its fades"))
            .in(Section::Title),
        field("fade", &Title::fade, kind::Number{{0, 30}, Unit::Seconds, 1, {0, 4}},
              QT_TRANSLATE_NOOP("Field", "Fade"),
              QT_TRANSLATE_NOOP("Field", "How long it takes to appear, and to go"))
            .in(Section::Title),
        field("logo", &Title::logo, kind::Text{limits::logoLength}, QT_TRANSLATE_NOOP("Field", "Logo"),
              QT_TRANSLATE_NOOP("Field", "A PNG of up to 1024 pixels a side, in Base64")),
    };
    return fields;
}

} // namespace kamuro
