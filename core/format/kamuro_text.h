#pragma once

#include "core/base/progress.h"
#include "core/format/pack.h"
#include "core/model/show/show.h"

namespace kamuro {

/// The text of Kamuro's own files: shows (.kshow), presets (.kpreset) and patterns (.kpattern).

/// A parsed file. Its type comes from its content, not from its name.
struct KamuroFile {
    std::variant<Show, QList<PresetRef>> content;
    QStringList warnings;
    bool isPatterns = false; ///< Its show has only patterns, with their presets and their site.

    Pack pack;

    const Show* show() const { return std::get_if<Show>(&content); }
    const QList<PresetRef>& presets() const
    {
        return show() != nullptr ? show()->presets : std::get<QList<PresetRef>>(content);
    }
};

/// Errors and warnings give the place and the cause.
Result<KamuroFile> parseKamuroText(const QString& text, const Progress& progress = {});
QByteArray showText(const Show& show);
/// The patterns of a show, with all its presets and positions.
QByteArray patternsText(Show show);
QByteArray presetsText(const QList<PresetRef>& presets, const Pack& pack = {});

} // namespace kamuro
