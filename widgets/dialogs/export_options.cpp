#include "widgets/dialogs/export_options.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cues/set_edits.h"
#include "core/export/export_request.h"
#include "core/render/thumbnail.h"
#include "core/schedule/framing.h"

namespace kamuro {
namespace {

kind::Choice formatChoice()
{
    kind::Choice choice;
    for (const ExportFormat& format : exportFormats())
        choice.options.emplace_back(format.id, format.name, format.label);
    return choice;
}

kind::Choice exportSizes()
{
    return {
        {{ExportOptions::Size::Small, "360", QT_TRANSLATE_NOOP("Field", "360p, for GIFs")},
         {ExportOptions::Size::Hd, "720", QT_TRANSLATE_NOOP("Field", "720p, for messages")},
         {ExportOptions::Size::FullHd, "1080", QT_TRANSLATE_NOOP("Field", "1080p, for screens and phones")},
         {ExportOptions::Size::Qhd, "1440", QT_TRANSLATE_NOOP("Field", "1440p")},
         {ExportOptions::Size::Uhd, "2160", QT_TRANSLATE_NOOP("Field", "4K")},
         {ExportOptions::Size::Custom, "custom", QT_TRANSLATE_NOOP("Field", "Custom")}}};
}

Fields<ExportOptions> fileFields()
{
    using Options = ExportOptions;
    const auto hasPicture = [](const Options& options) { return exportFormat(options.format).hasPicture(); };
    const auto isSpriteSheet = [](const Options& options) {
        return options.layout() == ExportLayout::SpriteSheet;
    };
    const auto hasSize = [](const Options& options) {
        return exportFormat(options.format).hasPicture() && options.layout() != ExportLayout::SpriteSheet;
    };
    const auto isCustom = [hasSize](const Options& options) {
        return hasSize(options) && options.size == Options::Size::Custom;
    };
    const auto isRange = [](const Options& options) { return options.subject == Options::Subject::Range; };
    const kind::Count side{{16, limits::frameWidth}, {}};
    const kind::Count cells{{1, 64}, {1, 16}};
    return {
        field(
            "subject", &Options::subject,
            kind::Choice{
                {{Options::Subject::Show, "show", QT_TRANSLATE_NOOP("Field", "The whole show")},
                 {Options::Subject::Range, "range", QT_TRANSLATE_NOOP("Field", "A range")},
                 {Options::Subject::Preset, "preset", QT_TRANSLATE_NOOP("Field", "The current preset")},
                 {Options::Subject::Presets, "presets", QT_TRANSLATE_NOOP("Field", "The selected presets")}}},
            QT_TRANSLATE_NOOP("Field", "What"),
            QT_TRANSLATE_NOOP("Field", "A preset is exported alone, framed to fit"))
            .in(Section::Options),
        field("from", &Options::from, momentKind(), QT_TRANSLATE_NOOP("Field", "From"),
              QT_TRANSLATE_NOOP("Field", "In seconds, or a bar and a beat such as 17|1"))
            .in(Section::Options)
            .when(isRange),
        field("to", &Options::to, momentKind(), QT_TRANSLATE_NOOP("Field", "To"),
              QT_TRANSLATE_NOOP("Field", "In seconds, or a bar and a beat such as 17|1"))
            .in(Section::Options)
            .when(isRange),
        field("format", &Options::format, formatChoice(), QT_TRANSLATE_NOOP("Field", "Format"),
              QT_TRANSLATE_NOOP("Field", "Videos have the music and the effects"))
            .in(Section::Options),
        field("size", &Options::size, exportSizes(), QT_TRANSLATE_NOOP("Field", "Size"),
              QT_TRANSLATE_NOOP("Field", "In the aspect ratio of the show"))
            .in(Section::Options)
            .when(hasSize),
        field("width", &Options::width, side, QT_TRANSLATE_NOOP("Field", "Width"),
              QT_TRANSLATE_NOOP("Field", "In pixels"))
            .in(Section::Options)
            .when(isCustom),
        field("height", &Options::height, side, QT_TRANSLATE_NOOP("Field", "Height"),
              QT_TRANSLATE_NOOP("Field", "In pixels"))
            .in(Section::Options)
            .when(isCustom),
        field("rate", &Options::rate, kind::Number{{1, 240}, Unit::None, 2, {}},
              QT_TRANSLATE_NOOP("Field", "Frames a second"),
              QT_TRANSLATE_NOOP("Field", "30 suits most uses; 60 is smoother"))
            .in(Section::Options)
            .when([](const Options& options) {
                return options.layout() == ExportLayout::Video ||
                       options.layout() == ExportLayout::Sequence || options.layout() == ExportLayout::Points;
            }),
        field("megabytes", &Options::megabytes,
              kind::Number{{0, 100'000}, Unit::None, 1, {}, QT_TRANSLATE_NOOP("Field", "any")},
              QT_TRANSLATE_NOOP("Field", "File size in MB"),
              QT_TRANSLATE_NOOP(
                  "Field", "The video is made a little smaller than this, as for a message or an upload"))
            .in(Section::Options)
            .when([](const Options& options) { return options.format == Format::Mp4; }),
        field("cell", &Options::cell, kind::Count{{16, 2048}, {}}, QT_TRANSLATE_NOOP("Field", "Cell size"),
              QT_TRANSLATE_NOOP("Field", "The width and height of each frame, in pixels"))
            .in(Section::Options)
            .when(isSpriteSheet),
        field("columns", &Options::columns, cells, QT_TRANSLATE_NOOP("Field", "Columns"),
              QT_TRANSLATE_NOOP("Field", "The frames are spread evenly over the time"))
            .in(Section::Options)
            .when(isSpriteSheet),
        field("rows", &Options::rows, cells, QT_TRANSLATE_NOOP("Field", "Rows"),
              QT_TRANSLATE_NOOP("Field", "The frames are spread evenly over the time"))
            .in(Section::Options)
            .when(isSpriteSheet),
        field("backing", &Options::backing,
              kind::Choice{{{Options::Backing::Scene, "scene", QT_TRANSLATE_NOOP("Field", "The scene")},
                            {Options::Backing::Black, "black", QT_TRANSLATE_NOOP("Field", "Black")},
                            {Options::Backing::Transparent, "transparent",
                             QT_TRANSLATE_NOOP("Field", "Transparent")}}},
              QT_TRANSLATE_NOOP("Field", "Background"),
              QT_TRANSLATE_NOOP("Field", "All but MP4 and GIF can be transparent"))
            .in(Section::Options)
            .when(hasPicture),
    };
}

Fields<ExportOptions> contentFields()
{
    using Options = ExportOptions;
    const auto isPreset = &Options::isOfPresets;
    const auto isLinear = [](const Options& options) { return exportFormat(options.format).isLinear; };
    return {
        field("lift", &Options::lift, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "With its lift"),
              QT_TRANSLATE_NOOP("Field", "Starts at the launch, with the ground in the picture"))
            .in(Section::Options)
            .when(isPreset),
        field("smoke", &Options::smoke, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "With smoke"),
              QT_TRANSLATE_NOOP("Field", "The smoke is lit by the burst"))
            .in(Section::Options)
            .when(isPreset),
        field("seed", &Options::seed, kind::Count{{0, std::numeric_limits<int>::max()}, {}},
              QT_TRANSLATE_NOOP("Field", "Seed"),
              QT_TRANSLATE_NOOP("Field", "Another number gives another shot of the same preset"))
            .in(Section::Options)
            .when(isPreset),
        field("loop", &Options::loops, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Loop"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "The end dissolves into the start. Of a fountain or a flame, the steady part is taken"))
            .in(Section::Options)
            .when([](const Options& options) {
                return exportFormat(options.format).canLoop() && options.subject != Options::Subject::Show;
            }),
        field("glow", &Options::keepsGlow, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "With glow"),
              QT_TRANSLATE_NOOP("Field", "Leave it out to add your own when you composite"))
            .in(Section::Options)
            .when(isLinear),
        field("showSmoke", &Options::keepsSmoke, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "With smoke"),
              QT_TRANSLATE_NOOP("Field", "Leave it out to add your own when you composite"))
            .in(Section::Options)
            .when([isLinear](const Options& options) { return isLinear(options) && !options.isOfPresets(); }),
    };
}

/// A sprite sheet is transparent by default, and a format without alpha never is.
void setFormat(ExportOptions& options, const Value& value)
{
    const ExportFormat& next = exportFormat(static_cast<Format>(std::get<int>(value)));
    using enum ExportOptions::Backing;
    options.backing =
        options.chosenBacking.value_or(next.layout == ExportLayout::SpriteSheet ? Transparent : Scene);
    if (!next.hasAlpha && options.backing == Transparent)
        options.backing = Scene;
    options.format = next.id;
}

void setBacking(ExportOptions& options, const Value& value)
{
    options.backing = static_cast<ExportOptions::Backing>(std::get<int>(value));
    options.chosenBacking = options.backing;
}

} // namespace

const Fields<ExportOptions>& exportFields()
{
    static const auto fields = [] {
        Fields<ExportOptions> table = fileFields();
        std::ranges::move(contentFields(), std::back_inserter(table));
        const ExportOptions sample;
        fieldOf(table, sample, sample.format).setWith(setFormat);
        fieldOf(table, sample, sample.backing).setWith(setBacking);
        return table;
    }();
    return fields;
}

Fields<ExportOptions> photographFields(double seconds)
{
    using Options = ExportOptions;
    const Options sample;
    return {field("moment", &Options::moment,
                  kind::Number{
                      {0, limits::showSeconds}, Unit::Seconds, 2, {0, std::max(seconds, 1.0)}, nullptr, true},
                  QT_TRANSLATE_NOOP("Field", "Moment"), QT_TRANSLATE_NOOP("Field", "When the shutter closes"))
                .in(Section::Options),
            field("shutter", &Options::shutter, kind::Number{shutterTimes, Unit::Seconds, 3, {0.02, 10}},
                  QT_TRANSLATE_NOOP("Field", "Shutter time"),
                  QT_TRANSLATE_NOOP("Field", "How long the shutter is open, up to 30 seconds"))
                .in(Section::Options),
            fieldOf(exportFields(), sample, sample.size),
            fieldOf(exportFields(), sample, sample.width),
            fieldOf(exportFields(), sample, sample.height),
            fieldOf(exportFields(), sample, sample.backing)};
}

Show subjectOf(const ExportOptions& options, const Show& open, const PresetRef& preset)
{
    if (options.isOfPresets())
        return soloExport(soloShow(preset, options.seed, open.settings), options.lift, options.smoke);
    Show show = options.set.isEmpty() ? open : withSetChosen(open, options.set);
    const QList<NamedView>& views = open.settings.camera.views;
    if (const auto view = std::ranges::find(views, options.view, &NamedView::name); view != views.end())
        show.settings.camera = cameraFrom(*view);
    return show;
}

Result<ExportPlan> planFor(const ExportOptions& options, const Show& open, SoundSetup sound,
                           std::optional<double> moment, const PresetRef& preset)
{
    using enum ExportOptions::Subject;
    const bool isPreset = options.isOfPresets();
    ExportOptions seen = options;
    // Before the break there is nothing to see but the lift.
    seen.lift = options.lift || (options.layout() == ExportLayout::Still && moment.value_or(0) < 0);
    kamuro::Show show = subjectOf(seen, open, preset);
    if (exportFormat(options.format).isLinear) {
        show.settings.glow = options.keepsGlow ? show.settings.glow : 0;
        show.settings.smoke = options.keepsSmoke || isPreset ? show.settings.smoke : 0;
    }
    if (options.backing == ExportOptions::Backing::Black)
        show.settings.scene = blackInPlaceOf(show.settings.scene);
    if (options.subject == Range && options.to <= options.from)
        return Error{Tr::tr("The range must end after it starts.")};

    sound.show = std::make_shared<const kamuro::Show>(show);
    ExportRequest request{.format = options.format,
                          .shutter = options.shutter,
                          .transparent = options.backing == ExportOptions::Backing::Transparent,
                          .loops = options.loops && exportFormat(options.format).canLoop() &&
                                   options.subject != Show,
                          .isSolo = isPreset,
                          .withLift = isPreset && options.lift,
                          .megabytes = options.format == Format::Mp4 ? options.megabytes : 0};
    if (options.layout() == ExportLayout::SpriteSheet) {
        request.size = {options.cell, options.cell};
        request.grid = {options.columns, options.rows};
    } else {
        request.size =
            options.size == ExportOptions::Size::Custom
                ? QSize(options.width, options.height)
                : sizeFor(isPreset ? Aspect::Square : show.settings.aspect, static_cast<int>(options.size));
        request.rate = options.rate;
    }
    if (options.subject == Range) {
        request.from = options.from;
        request.to = options.to;
    }
    if (options.layout() == ExportLayout::Still)
        request.from = moment ? *moment : thumbnailTime(*show.presets.first());
    return planExport(std::move(sound), request);
}

} // namespace kamuro
