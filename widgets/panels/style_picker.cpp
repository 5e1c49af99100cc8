#include "widgets/panels/style_picker.h"

#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "core/presets/figure_styles.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace kamuro {
namespace {

constexpr QSize pictureSize{42, 42};
constexpr int pauseMilliseconds = 200;
/// Samples use a greater Fire::weight, or styles could not be told apart in so small a picture.
constexpr double sampleWeight = 1.4;

} // namespace

StylePicker::StylePicker(PresetEditor& presetEditor, Library& ownStyles)
    : m_presetEditor(presetEditor), m_ownStyles(ownStyles), m_heading(makeLabel({}, "heading")),
      m_grid(new QGridLayout), m_paste(whenTriggered(makeAction(this, "pasteStyle", tr("Paste the style")),
                                                     [this] { apply(m_copied.value_or(Fire())); })),
      m_remove(whenTriggered(makeAction(this, "removeStyle", tr("Remove the style from my library…")),
                             [this] { remove(); }))
{
    QAction* copy = whenTriggered(makeAction(this, "copyStyle", tr("Copy the style")), [this] {
        m_copied = m_presetEditor.layer().fire;
        refresh();
    });
    QAction* spread = whenTriggered(
        makeAction(this, "spreadStyle", tr("Give all figures of the preset this style")), [this] {
            m_presetEditor.editPreset(tr("Change style"),
                                      [fire = m_presetEditor.layer().fire](Preset& preset) {
                                          setFireOfAll(preset, fire);
                                          return success();
                                      });
        });
    QAction* keep =
        whenTriggered(makeAction(this, "saveStyle", tr("Save the style to my library…")), [this] { save(); });

    m_heading->setObjectName("styleName");
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(makeMenuButton(makeAction(this, "styleMenu", tr("Copy or save the style"), "menu"),
                                  {copy, m_paste, spread, nullptr, keep, m_remove}));
    m_grid->setSpacing(3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(0);
    column->addLayout(top);
    column->addLayout(m_grid);

    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &StylePicker::makeSamples);
    connect(&m_thumbnails, &Thumbnails::drawn, this, &StylePicker::showPictures);
    connect(&ownStyles, &Library::changed, this, [this] {
        makeTiles();
        refresh();
    });
    makeTiles();
}

void StylePicker::makeTiles()
{
    for (const Tile& tile : std::as_const(m_tiles))
        delete tile.button;
    m_tiles.clear();
    const auto columns = static_cast<int>(builtInStyles().size());
    for (const PresetRef& style : builtInStyles() + m_ownStyles.presets()) {
        auto* button = new QToolButton;
        button->setObjectName("style " + style->name);
        button->setProperty("role", "tile");
        button->setAccessibleName(tr("Style: %1").arg(shownName(style->name)));
        button->setToolTip(plainTip(shownName(style->name)));
        button->setIconSize(pictureSize);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFixedHeight(pictureSize.height() + 4);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, style] { apply(fireOf(*style)); });
        const auto index = static_cast<int>(m_tiles.size());
        m_grid->addWidget(button, index / columns, index % columns);
        m_tiles.append({button, style, {}});
    }
    m_sampled = {};
}

void StylePicker::refresh()
{
    Layer layer = m_presetEditor.layer();
    setVisible(layer.canHaveFire());
    const auto isCurrent = [&](const Tile& tile) { return fireOf(*tile.style) == layer.fire; };
    const auto current = std::ranges::find_if(std::as_const(m_tiles), isCurrent);
    for (const Tile& tile : std::as_const(m_tiles))
        tile.button->setChecked(isCurrent(tile));
    m_heading->setText(current != m_tiles.cend() ? tr("Style: %1").arg(shownName(current->style->name))
                                                 : tr("Style: edited"));
    m_paste->setEnabled(m_copied.has_value());
    m_remove->setEnabled(currentOwnStyle() != nullptr);
    layer.fire = {};
    if (isVisible() && layer != m_sampled)
        m_pause.start();
}

void StylePicker::makeSamples()
{
    m_sampled = m_presetEditor.layer();
    m_sampled.fire = {};
    if (!m_sampled.canHaveFire())
        return;
    Preset sample = sampleOf(m_sampled, *m_presetEditor.preset());
    for (Tile& tile : m_tiles) {
        // With the same id, the last picture stays until the next is drawn.
        sample.id = tile.style->id;
        Fire& fire = sample.layers.front().fire;
        fire = fireOf(*tile.style);
        fire.weight *= sampleWeight;
        tile.sample = resolveDefaults(sample);
    }
    showPictures();
}

void StylePicker::showPictures()
{
    for (const Tile& tile : std::as_const(m_tiles)) {
        if (tile.sample)
            tile.button->setIcon(m_thumbnails.of(tile.sample, pictureSize * 2));
    }
}

void StylePicker::apply(const Fire& fire)
{
    m_presetEditor.editSelected(tr("Change style"), [&](Layer& layer) {
        layer.fire = fire;
        return success();
    });
    refresh();
}

void StylePicker::save()
{
    QStringList taken;
    for (const Tile& tile : std::as_const(m_tiles))
        taken.append(tile.style->name);
    const QString name = askName(this, tr("Save the style"), freeName(tr("My style"), taken));
    if (!name.isEmpty())
        succeeded(this, tr("The style could not be saved."),
                  m_ownStyles.store(styleOf(m_presetEditor.layer().fire, freeName(name, taken))));
}

void StylePicker::remove()
{
    const PresetRef style = currentOwnStyle();
    if (ask(this, tr("Remove the style “%1” from your library?").arg(style->name),
            tr("Its file goes to the trash. Figures that have the style keep it."), {tr("Remove")}))
        succeeded(this, tr("The style could not be removed."), m_ownStyles.remove(style->id));
}

PresetRef StylePicker::currentOwnStyle() const
{
    const QList<PresetRef>& styles = m_ownStyles.presets();
    const auto found = std::ranges::find(styles, m_presetEditor.layer().fire,
                                         [](const PresetRef& style) { return fireOf(*style); });
    return found != styles.end() ? *found : nullptr;
}

} // namespace kamuro
