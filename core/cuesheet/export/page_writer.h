#pragma once

#include "core/model/show/show.h"

#include <QPainter>
#include <QPdfWriter>

namespace kamuro {

/// Lays text out down the pages, in points. It draws plain text only, so no name can be taken for markup.
class PageWriter {
public:
    PageWriter(QPdfWriter& writer, QString title)
        : m_writer(writer), m_painter(&writer), m_title(std::move(title))
    {
        paintFoot();
    }

    void heading(const QString& text, int size);

    /// `widths` are shares of the page.
    void table(const QStringList& header, const QList<double>& widths, const QList<QStringList>& rows);

    /// With equal columns. The first row is the headings.
    void table(const QList<QStringList>& rows)
    {
        table(rows.first(),
              QList<double>(rows.first().size(), 1.0 / static_cast<double>(rows.first().size())),
              rows.mid(1));
    }
    void note(const QString& text) { row({text}, {1}, false, false); }

    /// Seen from above, with the audience at the foot. The site takes up to `depth` points, and positions may
    /// be numbered as sortedPositions() lists them.
    void sitePlan(const Show& show, double depth, bool isNumbered);

    /// The next strip of the page, for the caller to paint.
    QRectF take(double height);
    void newPage();
    QPainter& painter() { return m_painter; }
    QString elided(const QString& text, double room);
    void setFont(int size, bool bold);
    double width() const { return m_writer.width(); }

private:
    static constexpr double rowHeight = 13;
    static constexpr int flags = Qt::AlignVCenter | Qt::TextWordWrap;

    /// Starts a new page if `height` does not fit on this one, and returns whether it did.
    bool makeRoom(double height);

    void paintFoot();

    /// A cell that does not fit takes more lines, as a cut name would be no use on site.
    double heightOf(const QStringList& cells, const QList<double>& widths, bool bold);

    void row(const QStringList& cells, const QList<double>& widths, bool bold, bool shaded);

    QPdfWriter& m_writer;
    QPainter m_painter;
    QString m_title;
    double m_y = 0;
    int m_page = 0;
};

/// A PDF on Letter where the locale uses it, and else on A4.
QByteArray pdfOf(const QString& title, const std::function<void(PageWriter&)>& print);

} // namespace kamuro
