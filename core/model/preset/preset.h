#pragma once

#include "core/model/preset/cake.h"
#include "core/model/preset/layer.h"

#include "core/model/preset/lift.h"
#include <memory>

namespace kamuro {

constexpr Range calibers{10, 600};
constexpr Range bestMoments{0, 120};

enum class Category : std::uint8_t {
    Other,
    Spheres,
    Hanging,
    Shapes,
    Held,
    Moving,
    Lively,
    Ground,
    Cakes,
    Motion
};

/// One firework, as a designer makes it; presetFields() explains each field.
struct Preset {
    PresetId id = PresetId::fresh();
    QString name;
    QString pack;
    Category category = Category::Other;
    double caliber = 100;
    bool randomHue = false;
    bool standIn = false;
    double bestMoment = 0;
    Auto<double> flash;
    Lift lift;
    Sparks tail{.type = SparkType::Gold, .life = 0.6};
    Cake cake;
    std::vector<Layer> layers;
    double price = 0;

    /// These look through the whole tree with its morphs, and give null for an id that is not in it.
    const Layer* layer(LayerId wanted) const;
    Layer* layer(LayerId wanted);
    /// The layer that has this morph. The id of a layer is given back.
    LayerId ownerOf(LayerId figure) const;

    Tubes tubes() const;
    /// Whether it is one aerial shell, and not a cake of them.
    bool isSingleShell() const { return lift.hasFlight() && !cake.isCake(); }
    /// Whether a top layer is a figure fixed to a support on the ground, and is not thrown.
    bool isLancework(const Layer& top) const { return !lift.hasHeight() && top.isHeldFigure(); }
    /// Whether a shot of that effect number fires this top layer.
    bool fires(const Layer& top, int effect) const
    {
        return !cake.isCake() || top.effect == 0 || top.effect == effect;
    }
    /// Whether `top` is visible in some shot that also fires the top layer `other`.
    bool showsBeside(const Layer& top, const Layer& other) const
    {
        return !top.hidden && (other.effect == 0 || fires(top, other.effect));
    }
    bool operator==(const Preset&) const = default;
};

class ResolvedPreset;
/// Shows, undo steps and render threads share presets this way.
using PresetRef = std::shared_ptr<const ResolvedPreset>;

/// An immutable preset whose automatic fields have been resolved. Only these can be simulated. To edit one,
/// copy it into a Preset, and resolve that again.
class ResolvedPreset : public Preset {
public:
    /// A copy with an edit, in which the automatic fields keep the values that they have here.
    PresetRef adjusted(const std::function<void(Preset&)>& edit) const;

private:
    explicit ResolvedPreset(Preset preset) : Preset(std::move(preset)) {}
    friend PresetRef resolveDefaults(Preset preset);
};

PresetRef resolveDefaults(Preset preset);
/// A copy with a new id and the given name.
PresetRef copyOf(Preset preset, const QString& name);
const Fields<Preset>& presetFields();
const kind::Choice& categories();
/// Whether they differ only in their ids, their packs, and in the number that is appended to a copy's name.
bool isCopyOf(const Preset& copy, const Preset& original);
/// Whether a top layer starts at the launch of a shell, not at its break.
bool leavesWithShell(const Layer& layer, const Preset& preset);

/// Whether it is a curtain of fire that falls from a line, as a waterfall is.
bool hangs(const Preset& preset);
/// Whether a layer is animated on the beats of the show.
bool followsBeats(const Preset& preset);

/// Its name as it is shown, marked if it is a stand-in.
QString markedName(const Preset& preset);
/// The colour that stands for the preset in lists and on the timeline.
Rgb signatureColor(const Preset& preset);

} // namespace kamuro
