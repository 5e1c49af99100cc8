#include "widgets/panels/scene_panel.h"

#include "core/render/scenery/photo.h"
#include "core/site/position_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"

#include <QFileInfo>

namespace kamuro {

ScenePanel::ScenePanel(Document& document, const PhotoWatch& photo, const QList<QAction*>& onPhoto)
    : Panel(document, ShowPart::Settings), m_scenes(new ScenePicker), m_problem(makeLabel({}, "mistake")),
      m_onPhoto(makeButtonGrid(onPhoto, 1))
{
    m_problem->setWordWrap(true);
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_problem->hide();
    connect(&photo, &PhotoWatch::problemChanged, this, [this, &photo] {
        m_problem->setText(photo.problem());
        m_problem->setVisible(!photo.problem().isEmpty());
    });
    add(m_scenes);
    add(m_problem);
    add(m_onPhoto);
    const Binding<ShowSettings> binding{[&document] { return std::vector{document.show().settings}; },
                                        std::bind_front(&ScenePanel::editSettings, this)};
    for (const auto& [section, heading] : {std::pair{Section::Scene, tr("Backdrop")},
                                           {Section::Picture, tr("Picture")},
                                           {Section::Air, tr("Air")}})
        addForm(new FieldForm(document, settingsFields(), section, binding), heading);

    connect(m_scenes, &ScenePicker::picked, this, [this](SceneType sceneType) {
        Scene scene = this->document().show().settings.scene;
        scene.type = sceneType;
        if (scene.isPhoto() && scene.photo.isEmpty())
            scene.photo = askPicture(this);
        if (!scene.isPhoto() || !scene.photo.isEmpty())
            editSettings(tr("Change the scene"), [&](ShowSettings& settings) {
                settings.scene = scene;
                return success();
            });
        refresh();
    });
}

void ScenePanel::editSettings(const QString& label, const std::function<Result<>(ShowSettings&)>& change)
{
    Show next = document().show();
    const Result<> result = change(next.settings);
    Scene& scene = next.settings.scene;
    const Scene& before = document().show().settings.scene;
    if (scene.photo != before.photo)
        scene.brightness = nightBrightness(scene.photo);
    // A photo that takes the place of a missing one is most likely that one, moved.
    if ((scene.photo != before.photo && QFileInfo::exists(before.photo)) || scene.mask != before.mask)
        scene.paintedMask.clear();
    if (scene.photo != before.photo && QFileInfo::exists(before.photo))
        scene.crop = {};
    if (next.cues.isEmpty() && next.settings.aspect != document().show().settings.aspect)
        next = withSiteFitted(next);
    document().apply(label, result ? next : Result<Show>(result.error()));
}

void ScenePanel::refresh()
{
    Panel::refresh();
    m_onPhoto->setVisible(document().show().settings.scene.isPhoto());
    m_scenes->display(document().show().settings.scene.type);
}

} // namespace kamuro
