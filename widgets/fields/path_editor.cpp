#include "widgets/fields/path_editor.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"

#include <QDir>

namespace kamuro {

PathEditor::PathEditor()
    : m_choose(makeAction(this, "choosePath", {})),
      m_clear(makeAction(this, "clearPath", tr("Use none"), "close"))
{
    whenTriggered(m_choose, [this] {
        const QString path = askPicture(this);
        if (!path.isEmpty())
            emit edited(path);
    });
    whenTriggered(m_clear, [this] { emit edited(QString()); });
    arrange({makeButtonGrid({m_choose}, 1), makeButton(m_clear)});
}

void PathEditor::display(const Value& value, bool /*automatic*/)
{
    const auto& path = std::get<QString>(value);
    m_choose->setText(path.isEmpty() ? tr("Choose…")
                                     : QFileInfo(path).fileName().replace(u'&', QStringLiteral("&&")));
    m_choose->setToolTip(plainTip(path.isEmpty() ? tr("Choose a picture") : QDir::toNativeSeparators(path)));
    m_clear->setEnabled(!path.isEmpty());
}

} // namespace kamuro
