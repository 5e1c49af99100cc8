#include "widgets/help/key_list.h"

#include "core/base/tr.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QBoxLayout>
#include <QTextBrowser>

namespace kamuro {
namespace {

struct KeyLine {
    QString group;
    QString keys;
    QString text;
};

QList<KeyLine> ownKeys()
{
    const auto named = [](const char* keys) {
        QStringList names;
        for (const QKeySequence& key : QKeySequence::listFromString(keys))
            names.append(key.toString(QKeySequence::NativeText));
        return names.join(u", ");
    };
    const QString timeline = KeyList::tr("In the timeline");
    const QString pictures = KeyList::tr("In the sky and the cake");
    const QString presenter = KeyList::tr("While presenting");
    return {{timeline, "← →",
             KeyList::tr("Move the selected cues, or the playhead; with Shift further, with Ctrl less")},
            {timeline, "↑ ↓", KeyList::tr("Move the selected cues to another position")},
            {timeline, named("Esc"), KeyList::tr("Select nothing")},
            {pictures, "← → ↑ ↓", KeyList::tr("Move a pointer; with Shift, drag")},
            {pictures, named("Return"), KeyList::tr("Click; with Shift, double-click")},
            {presenter, named("Space"), KeyList::tr("Play or pause")},
            {presenter, "← →, " + named("Home"), KeyList::tr("Skip, or go to the start")},
            {presenter, "M, B", KeyList::tr("Mute; fade to black")},
            {presenter, "1–9", KeyList::tr("Fire a favourite preset")},
            {presenter, named("Esc"), KeyList::tr("End the show")}};
}

/// As three columns of about equal length, in which no group is split.
QString keyMarkup(const QList<KeyLine>& lines)
{
    QString markup =
        QStringLiteral("<table width='100%' cellpadding='8'><tr><td width='33%'><table cellpadding='1'>");
    int columns = 1;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const KeyLine& line = lines[index];
        if (index == 0 || line.group != lines[index - 1].group) {
            if (columns < 3 && index >= columns * lines.size() / 4) {
                markup += QStringLiteral("</table></td><td width='33%'><table cellpadding='1'>");
                ++columns;
            }
            markup += "<tr><td colspan='2' style='padding-top: 9px'><b>" + line.group.toHtmlEscaped() +
                      "</b></td></tr>";
        }
        markup +=
            QStringLiteral(
                "<tr><td style='color: %1; white-space: pre; padding-right: 10px'>%2</td><td>%3</td></tr>")
                .arg(theme::accent.name(), line.keys.toHtmlEscaped(), line.text.toHtmlEscaped());
    }
    return markup + "</table></td></tr></table>";
}

} // namespace

KeyList::KeyList(QWidget* parent, const QList<MenuCommand>& commands) : QDialog(parent)
{
    setWindowTitle(tr("Keys"));
    QList<KeyLine> lines;
    for (const MenuCommand& command : commands) {
        if (!command.keys().isEmpty())
            lines.append({command.menu, command.keys(), command.title()});
    }
    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(windowTitle());
    sheet->setHtml(keyMarkup(lines) + keyMarkup(ownKeys()));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(sheet);
    resize(QSize(1200, 640).boundedTo(roomForDialog(parent)));
}

} // namespace kamuro
