#include "widgets/controls/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleHints>

namespace kamuro::theme {
namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ItemView_ActivateItemOnSingleClick)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, extra);
    }

    /// Fusion's arrows, as in the file dialog, are black.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        return which == SP_ArrowBack            ? icon("left")
               : which == SP_ArrowForward       ? icon("right")
               : which == SP_FileDialogToParent ? icon("up")
                                                : QProxyStyle::standardIcon(which, option, widget);
    }

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* /*option*/) const override
    {
        QPixmap shown = pixmap;
        if (mode == QIcon::Disabled) {
            QPainter painter(&shown);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(shown.rect(), faded(Qt::black, 0.3));
        }
        return shown;
    }
};

QPalette darkPalette()
{
    const QColor raised(0x2a2e3a);
    QPalette palette(text, raised, QColor(0x434959), QColor(0x0c0d11), line, text, Qt::white, well, panel);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, QColor(0x6b5423));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::ToolTipText, text);
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::LinkVisited, accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(0x6b7284));
    return palette;
}

} // namespace

void install()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // This darkens the title bars on Windows.
    QGuiApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
#endif
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    QApplication::setWindowIcon(icon("kamuro"));
    QFile sheet(QStringLiteral(":/theme.qss"));
    if (sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

QIcon icon(const char* name)
{
    return QIcon(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name)));
}

QFont scaled(QFont font, double factor)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

int letterWidth(const QFont& font)
{
    return (QFontInfo(font).pixelSize() + 1) / 2;
}

QColor faded(QColor color, double alpha)
{
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QIcon dot(const QColor& color)
{
    return dot(Palette{Rgb::of(color)});
}

QIcon dot(const Palette& colors)
{
    constexpr int fullCircle = 360 * 16;
    const Palette slices = colors.mid(0, 4);
    QString key = QStringLiteral("dot");
    for (const Rgb color : slices)
        key += color.color().name();
    if (QPixmap known; QPixmapCache::find(key, &known))
        return known;
    QPixmap pixmap(56, 56);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect disc = pixmap.rect().adjusted(2, 2, -2, -2);
    const int angle = fullCircle / static_cast<int>(slices.size());
    painter.setPen(Qt::NoPen);
    for (int slice = 0; slice < slices.size(); ++slice) {
        painter.setBrush(slices[slice].color());
        painter.drawPie(disc, fullCircle / 4 + slice * angle, angle);
    }
    painter.setPen(QPen(faded(Qt::white, 0.25), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(disc);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace kamuro::theme
