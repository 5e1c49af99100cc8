#include "widgets/studio/file_page.h"

#include "core/store/shape_file.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include <QBoxLayout>

namespace kamuro {

FilePage::FilePage(const StudioContext& context, QAction* choose, const QString& filter)
    : StudioPage(context), m_source(makeLabel({}, "quiet"))
{
    choose->setParent(this);
    m_source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_source->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(makeButton(choose, "button"));
    row->addWidget(m_source, 1);
    column().addLayout(row);
    connect(choose, &QAction::triggered, this, [this, choose, filter] {
        if (const QString path = askFileToOpen(this, choose->text().remove(u'…'), filter); !path.isEmpty())
            take(path, false);
    });
}

bool FilePage::take(const QString& path, bool asNewPreset)
{
    const std::optional<Result<Form>> figure = read(path);
    if (!figure ||
        !succeeded(window(), tr("The file could not be used."), *figure ? success() : figure->error()))
        return false;
    if (asNewPreset)
        presetEditor().addPreset(tr("Add a figure from a file"), shellShowing(**figure, path));
    else if (!apply(tr("Change shape"), **figure))
        return true;
    noteRead();
    follow();
    return true;
}

void FilePage::showSource(const QString& name)
{
    m_source->setText(name);
}

} // namespace kamuro
