#include "widgets/panels/scene_picker.h"

#include "core/format/built_in.h"
#include "core/render/renderer.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QActionGroup>
#include <QGridLayout>

namespace kamuro {
namespace {

constexpr QSize sceneTile{74, 42};

} // namespace

ScenePicker::ScenePicker() : m_scenes(new QActionGroup(this))
{
    constexpr int columns = 4;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (const kind::Choice::Option& option : sceneTypes().options) {
        const auto index = static_cast<int>(m_scenes->actions().size());
        QAction* action =
            whenTriggered(makeAction(this, option.key, fieldText(option.label)),
                          [this, &option] { emit picked(static_cast<SceneType>(option.value)); });
        m_scenes->addAction(action);
        action->setData(option.value);
        action->setCheckable(true);
        QToolButton* button = makeButton(action, "tile");
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFont(theme::scaled(font(), 0.85));
        button->setIconSize(sceneTile);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, index / columns, index % columns);
    }
}

void ScenePicker::display(SceneType sceneType)
{
    for (QAction* action : m_scenes->actions())
        action->setChecked(action->data() == static_cast<int>(sceneType));
}

void ScenePicker::showEvent(QShowEvent* /*event*/)
{
    if (!m_scenes->actions().first()->icon().isNull())
        return;
    // Close up and at dusk, so that the land can be made out.
    Show show{
        {.smoke = 0, .framing = {0, 70, 280, 157}, .camera = {.fixed = {.zoom = 1.5, .x = 62, .y = -2}}},
        {{.x = 80}},
        {builtInPresets().first()}};
    Shot cue{.preset = show.presets[0]->id, .position = show.positions[0].id};
    cue.height = 40;
    show.cues.put(cue);
    Renderer renderer(1);
    for (QAction* action : m_scenes->actions()) {
        show.settings.scene = {.type = static_cast<SceneType>(action->data().toInt()), .dusk = 0.85};
        const QImage picture =
            renderer.render(RenderSetup::of(std::make_shared<const Show>(show), sceneTile * 4), 0.12);
        action->setIcon(show.settings.scene.isPhoto()
                            ? theme::icon("picture")
                            : QIcon(QPixmap::fromImage(picture.scaled(sceneTile * 2, Qt::IgnoreAspectRatio,
                                                                      Qt::SmoothTransformation))));
    }
}

} // namespace kamuro
