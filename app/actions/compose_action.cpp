#include "app/actions/compose_action.h"

#include "core/base/limits.h"
#include "core/format/built_in.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/waiting.h"
#include "widgets/fields/options_dialog.h"

namespace kamuro {

ComposeAction::ComposeAction(EditorState& state, QWidget* window)
    : QAction(theme::icon("compose"), tr("&Compose…"), window), m_state(state), m_window(window),
      m_anotherTake(makeAction(this, "anotherTake", tr("Another take of this section")))
{
    setObjectName("compose");
    setIconVisibleInMenu(false);
    setIconText(withoutMnemonic(text()));
    setShortcut(Qt::CTRL | Qt::Key_G);
    setToolTip(
        tr("Write a first draft for the music (%1)").arg(shortcut().toString(QKeySequence::NativeText)));
    const auto refresh = [this] {
        setEnabled(!m_state.soundtrack.recordings().isEmpty() && !m_state.soundtrack.busy());
        m_anotherTake->setEnabled(isEnabled() && sectionToTake() != nullptr);
    };
    connect(&m_state.soundtrack, &Soundtrack::changed, this, refresh);
    m_state.follow(ShowPart::Markers, SelectionPart::Marker, this, refresh);
    whenTriggered(m_anotherTake, [this] { run(m_anotherTake->text(), {.section = sectionToTake()->id}); });
    connect(this, &QAction::triggered, this, &ComposeAction::compose);
}

const Fields<ComposeAction::Options>& ComposeAction::optionFields()
{
    static const Fields<Options> fields{
        field("intensity", &Options::intensity, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
              QT_TRANSLATE_NOOP("Field", "Intensity"),
              QT_TRANSLATE_NOOP("Field",
                                "How much is fired. The draft still follows the loud and quiet passages"))
            .in(Section::Options),
        field("palette", &Options::colorway,
              kind::Choice{
                  {{Colorway::Varied, "varied", QT_TRANSLATE_NOOP("Field", "A colour for each passage")},
                   {Colorway::GoldAndSilver, "metal", QT_TRANSLATE_NOOP("Field", "Gold and silver")},
                   {Colorway::Warm, "warm", QT_TRANSLATE_NOOP("Field", "Red and gold")},
                   {Colorway::Cool, "cool", QT_TRANSLATE_NOOP("Field", "Blue, green and silver")},
                   {Colorway::RedWhiteBlue, "flag", QT_TRANSLATE_NOOP("Field", "Red, white and blue")},
                   {Colorway::Own, "own", QT_TRANSLATE_NOOP("Field", "My own colours")}}},
              QT_TRANSLATE_NOOP("Field", "Palette"),
              QT_TRANSLATE_NOOP("Field",
                                "The colours of the draft. Cues are recoloured where no preset has them"))
            .in(Section::Options),
        field("colors", &Options::palette, kind::Colors{}, QT_TRANSLATE_NOOP("Field", "Colours"),
              QT_TRANSLATE_NOOP("Field", "Each passage takes two of these"))
            .in(Section::Options)
            .when([](const Options& options) { return options.colorway == Colorway::Own; }),
        field("presets", &Options::source,
              kind::Choice{{{Source::BuiltIn, "built-in", QT_TRANSLATE_NOOP("Field", "Built-in")},
                            {Source::Favourites, "favourites", QT_TRANSLATE_NOOP("Field", "Favourites")},
                            {Source::Library, "library", QT_TRANSLATE_NOOP("Field", "My library")},
                            {Source::Show, "show", QT_TRANSLATE_NOOP("Field", "This show")}}},
              QT_TRANSLATE_NOOP("Field", "Presets"),
              QT_TRANSLATE_NOOP("Field", "Where the presets are picked from"))
            .in(Section::Options),
        field("keep", &Options::keepsOwnCues, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Keep my cues"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "Works around the cues that you have placed or changed. Without this they are replaced"))
            .in(Section::Options)
            .when(&Options::hasCues),
        field("range", &Options::inRange, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Only the range"),
              QT_TRANSLATE_NOOP("Field", "Leaves the cues outside the marked range as they are"))
            .in(Section::Options)
            .when([](const Options& options) { return options.hasRange; }),
        field("shells", &Options::mostShells, kind::Count{{0, limits::cues}, {}},
              QT_TRANSLATE_NOOP("Field", "Most shells"),
              QT_TRANSLATE_NOOP("Field", "The most shells in the whole show; 0 is no limit"))
            .under(Section::Options),
        field("budget", &Options::budget, kind::Number{{0, limits::price}, Unit::None, 0, {}},
              QT_TRANSLATE_NOOP("Field", "Budget"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "The most that the whole show may cost, by the prices in the summary; 0 is no limit"))
            .under(Section::Options),

    };
    return fields;
}

QList<PresetRef> ComposeAction::presets() const
{
    switch (m_options.source) {
    case Source::Favourites:
        return m_state.favouritePresets();
    case Source::Library:
        return m_state.library.presets();
    case Source::Show:
        return m_state.document.show().presets;
    case Source::BuiltIn:
        break;
    }
    return builtInPresets();
}

void ComposeAction::compose()
{
    m_options.hasRange = m_state.selection.range().has_value();
    m_options.hasCues = !m_state.document.show().cues.isEmpty();
    m_options.keepsOwnCues = true;
    const QString explanation =
        m_options.hasCues ? tr("Writes a draft on the beats of the music, in place of any earlier draft.")
                          : tr("Writes a first draft on the beats of the music. Each draft is different.");
    if (!askOptions(m_window, tr("Compose"), explanation, optionFields(), m_options))
        return;
    run(tr("Compose"), {.range = m_options.inRange ? m_state.selection.range() : std::nullopt,
                        .keepsOwnCues = m_options.keepsOwnCues});
}

const Marker* ComposeAction::sectionToTake() const
{
    if (const Marker* selected = m_state.selection.marker())
        return selected->startsSection() ? selected : nullptr;
    const Marker* found = nullptr;
    const QList<Marker>& markers = m_state.document.show().markers;
    for (const Marker& marker : markers) {
        if (marker.startsSection() &&
            (found == nullptr || sectionOf(marker, markers).holds(m_state.playback.time())))
            found = &marker;
    }
    return found;
}

void ComposeAction::run(const QString& label, ComposeOptions choices)
{
    choices.intensity = m_options.intensity;
    choices.colorway = m_options.colorway;
    choices.presets = presets();
    choices.seed = freshSeed();
    choices.palette = m_options.palette;
    choices.mostShells = m_options.mostShells;
    choices.budget = m_options.budget;
    const std::optional<Result<Show>> draft =
        waitFor(m_window, tr("Composing…"),
                [show = m_state.document.show(), recordings = m_state.soundtrack.recordings(), choices](
                    const Progress& progress) { return composed(show, recordings, choices, progress); });
    if (draft && m_state.document.apply(label, *draft))
        emit m_state.selection.cuesPlaced();
}

} // namespace kamuro
