#include "widgets/help/manual_window.h"

#include "core/base/files.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QImageReader>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>

namespace kamuro {
namespace {

constexpr int pageWidth = 760;

/// The README's own table of contents, after the README itself.
QList<std::pair<QString, QUrl>> manualPages()
{
    const QUrl front(QStringLiteral("qrc:/manual/README.md"));
    QList<std::pair<QString, QUrl>> pages{{QStringLiteral("Kamuro"), front}};
    static const QRegularExpression entry(QStringLiteral(R"(\n\| \[(.+?)\]\((.+?)\) \|)"));
    for (const QRegularExpressionMatch& match : entry.globalMatch(*readText(u':' + front.path())))
        pages.append({match.captured(1), front.resolved(match.captured(2))});
    return pages;
}

class ManualPage : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture(u':' + m_page.resolved(name).path());
        // Qt asks again for the pictures of the page that is being left.
        if (picture.isNull())
            return {};
        picture =
            picture.scaledToWidth(qRound(std::min(picture.width(), pageWidth - 60) * devicePixelRatioF()),
                                  Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        m_page = m_page.resolved(name);
        QTextBrowser::doSetSource(m_page, type);
        style();
        scrollToAnchor(m_page.fragment());
    }

private:
    /// Qt's Markdown has no anchors on headings, and no padding in tables.
    void style()
    {
        document()->setDocumentMargin(20);
        static const QRegularExpression punctuation(QStringLiteral("[^\\w -]"));
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 0)
                continue;
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(u' ', u'-')});
            QTextBlockFormat air;
            air.setTopMargin(18);
            air.setBottomMargin(6);
            QTextCursor cursor(block);
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
            cursor.mergeBlockFormat(air);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setBorderCollapse(true);
                format.setBorderBrush(theme::line);
                table->setFormat(format);
            }
        }
    }

    QUrl m_page;
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(tr("Contents"));
    contents->setSpacing(3);
    auto* page = new ManualPage;
    page->setAccessibleName(windowTitle());
    page->setFont(theme::scaled(font(), 1.12));
    page->setMinimumWidth(pageWidth);
    const QList<std::pair<QString, QUrl>> pages = manualPages();
    for (const auto& [title, address] : pages)
        contents->addItem(title);
    contents->setFixedWidth(contents->sizeHintForColumn(0) + 24);
    connect(contents, &QListWidget::currentRowChanged, page,
            [=](int row) { page->setSource(pages.at(row).second); });
    connect(page, &QTextBrowser::sourceChanged, contents, [=](const QUrl& address) {
        const QSignalBlocker quiet(contents);
        const auto shown = std::ranges::find(pages, address.adjusted(QUrl::RemoveFragment),
                                             &std::pair<QString, QUrl>::second);
        contents->setCurrentRow(static_cast<int>(shown - pages.begin()));
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(contents);
    row->addWidget(page);
    resize(QSize(1040, 660).boundedTo(roomForDialog(parent)));
    // Skips the part about building, which a user of the running program does not need.
    QTimer::singleShot(0, page, [page] { page->scrollToAnchor(QStringLiteral("your-first-minute")); });
    contents->setCurrentRow(0);
}

} // namespace kamuro
