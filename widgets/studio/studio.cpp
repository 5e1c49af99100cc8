#include "widgets/studio/studio.h"

#include "core/base/file_types.h"
#include "widgets/controls/controls.h"
#include "widgets/studio/drawing_page.h"
#include "widgets/studio/formula_page.h"
#include "widgets/studio/model_page.h"
#include "widgets/studio/picture_page.h"
#include "widgets/studio/text_page.h"

#include <QBoxLayout>

namespace kamuro {

Studio::Studio(PresetEditor& presetEditor, CanvasController& controller, QAction* countdown)
    : m_context{presetEditor, controller, countdown}
{
    setObjectName("studio");
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 4, 0);
    connect(&presetEditor, &PresetEditor::changed, this, &Studio::refresh);

    hide();
}

StudioPage& Studio::pageFor(int type)
{
    StudioPage*& page = m_pages[type];
    if (page == nullptr) {
        page = std::visit(
            Visitor{[this](const form::Formula&) -> StudioPage* { return new FormulaPage(m_context); },
                    [this](const form::Drawing&) -> StudioPage* { return new DrawingPage(m_context); },
                    [this](const form::Text&) -> StudioPage* { return new TextPage(m_context); },
                    [this](const form::Model&) -> StudioPage* { return new ModelPage(m_context); },
                    [this](const auto&) -> StudioPage* { return new PicturePage(m_context); }},
            alternativeAt<Form>(type));
        page->hide();
        layout()->addWidget(page);
    }
    return *page;
}

void Studio::open(int type)
{
    m_context.presetEditor.switchShape(type);
    m_intent = {m_context.presetEditor.layer().id, m_context.presetEditor.layer().shape.form.index(), type};
    m_context.controller.setView(CanvasController::View::Preset);
    emit wanted();
    refresh();
    pageFor(type).begin();
}

void Studio::takeFile(const QString& path)
{
    const auto type = static_cast<int>(
        fileTypeOf(path).kind == FileKind::Model ? indexIn<Form, form::Model> : indexIn<Form, form::Picture>);
    auto& page = dynamic_cast<FilePage&>(pageFor(type));
    if (page.take(path, !page.isVisible()))
        open(type);
}

int Studio::type() const
{
    return m_intent.layer ? m_intent.type
                          : static_cast<int>(m_context.presetEditor.layer().shape.form.index());
}

void Studio::dropChoice()
{
    m_intent = {};
    refresh();
}

void Studio::refresh()
{
    if (m_intent.layer != m_context.presetEditor.layer().id ||
        m_intent.typeBefore != m_context.presetEditor.layer().shape.form.index())
        m_intent = {};
    const StudioPage* wantedPage = Shape{alternativeAt<Form>(type())}.isOwn() ? &pageFor(type()) : nullptr;
    const bool isOtherLayer = m_layer != m_context.presetEditor.layer().id;
    m_layer = m_context.presetEditor.layer().id;
    for (StudioPage* page : std::as_const(m_pages)) {
        if (page != wantedPage && page->isAncestorOf(window()->focusWidget()))
            window()->setFocus();
        if (isOtherLayer)
            page->putToolsDown();
        page->setVisible(page == wantedPage);
    }
    setVisible(wantedPage != nullptr);
    if (wantedPage != nullptr)
        pageFor(type()).follow();
}

} // namespace kamuro
