#include "core/model/preset/text_lines.h"
#include "core/shapes/lettering.h"
#include "core/shapes/paths.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QPainterPath>

namespace kamuro::test {

class LetteringTest : public QObject {
    Q_OBJECT

    /// What is not white in a picture, stretched to one size.
    static QImage inkOf(const QImage& picture)
    {
        QRect ink;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                ink |= qGray(picture.pixel(x, y)) < 128 ? QRect(x, y, 1, 1) : QRect();
        }
        return picture.copy(ink).scaled(160, 32, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    static QImage painted(const std::function<void(QPainter&)>& paint)
    {
        QImage picture(2400, 800, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
        return picture;
    }

private slots:
    void aGreetingCoversTheGlyphsThatQtDraws_data()
    {
        QTest::addColumn<QString>("greeting");
        QTest::addColumn<QString>("family");
        for (const char* greeting :
             {"Joyeux Noël", "С праздником", "Καλή χρονιά", "عيد سعيد", "חג שמח", "शुभ दीपावली", "สวัสดีปีใหม่",
              "新年快乐", "새해 복 많이", "வாழ்த்துகள்", "শুভ নববর্ষ", "おめでとう"}) {
            for (const char* family : {"DejaVu Sans", "Noto Serif"})
                QTest::addRow("%s in %s", greeting, family) << greeting << family;
        }
    }

    void aGreetingCoversTheGlyphsThatQtDraws()
    {
        QFETCH(const QString, greeting);
        QFETCH(const QString, family);
        for (const bool bold : {false, true}) {
            form::Text text{.text = greeting, .font = family, .bold = bold, .fit = false};
            QVERIFY(traceText(text));
            const QImage traced = painted([&](QPainter& painter) {
                painter.translate(1200, 400);
                painter.scale(1500, -1500);
                painter.fillPath(pathOf(text.outline), Qt::black);
            });
            const QImage drawn = painted([&](QPainter& painter) {
                QFont font(family);
                // So large, because Wine hints the letters even when it is asked not to.
                font.setPixelSize(1000);
                font.setBold(bold);
                font.setHintingPreference(QFont::PreferNoHinting);
                painter.setFont(font);
                painter.scale(0.25, 0.25);
                painter.drawText(400, 2000, greeting);
            });
            // Of 255. The smallest dot of these letters covers a whole pixel.
            KAMURO_NEAR(largestDifference(inkOf(traced), inkOf(drawn)), 0, 128);
        }
    }

    void koreanIsBrokenAtSpaces()
    {
        const QString greeting = QStringLiteral("새해 복 많이 받으세요");
        const QStringList lines = linesOf({.text = greeting});
        QVERIFY(lines.size() > 1);
        QCOMPARE(lines.join(u' ').simplified(), greeting);
    }

    void aTextCanBeItsCentreLines()
    {
        form::Text text{.text = "Loi", .font = "DejaVu Sans"};
        QVERIFY(traceText(text));
        const double edges = lengthOf(text.outline);
        text.centreLines = true;
        QVERIFY(traceText(text));
        QCOMPARE(text.outline.size(), 4);
        // A stroke has two edges and two ends, so its centre line is a little under half as long.
        QVERIFY(lengthOf(text.outline) > 0.38 * edges && lengthOf(text.outline) < 0.5 * edges);
    }
};

const bool letteringTestAdded = addSuite<LetteringTest>();

} // namespace kamuro::test

#include "lettering_test.moc"
